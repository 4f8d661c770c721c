"""The languages of the page: a gettext catalogue for each, such as `es.po`, which the server reads too."""
