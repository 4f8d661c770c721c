"""Where each tile lies, and pictures of it. It needs the rules and a history, and never the hands."""
