// The variations: a tree of steps. The server says what each step looks like, and whether it is possible.
import { history } from "../ui/host.js";
import * as api from "./api.js";
import { linkTo } from "./link.js";

/** The position after one `turn`, or before the first. `source` is how to ask the server for it. */
class Step {
  children = [];

  constructor(parent, turn, source) {
    Object.assign(this, { parent, turn, source, depth: parent ? parent.depth + 1 : 0 });
  }

  /** For its buttons, so that the tap guard tells one player's Pass from the next one's. */
  get name() {
    return `turn-${this.depth}`;
  }

  /** The child that was visited last, which is where stepping forward goes. */
  get next() {
    return this.children.includes(this.latest) ? this.latest : this.children[0];
  }

  get last() {
    return this.next?.last ?? this;
  }

  get path() {
    return this.parent ? [...this.parent.path, this] : [this];
  }

  get leaves() {
    return this.children.length ? this.children.flatMap((child) => child.leaves) : [this];
  }

  /** The `verdict`, `points` and `unit` of this step's turn, if the coach has judged it. */
  get grade() {
    const hints = this.parent?.analysis?.hints ?? [];
    const hint = hints.length > 1 && hints.find(({ move }) => move === this.turn.move);
    return hint ? { ...hint, unit: this.parent.analysis.unit } : this.reviewed;
  }
}

export class Lines {
  root;

  constructor(names) {
    this.names = names;
  }

  async load(source) {
    return this.add(await api.board(source, this.names));
  }

  /** Put a position in the tree, with every step that leads to it. Gives its own step. */
  add(state) {
    const source = (at) => ({ position: state.position, at });
    let step = this.root ??= new Step(null, null, source(0));
    for (const turn of state.history) {
      const isSame = (child) => child.turn.move === turn.move && child.turn.false_pass === turn.false_pass;
      if (!step.children.some(isSame)) step.children.push(new Step(step, turn, source(step.depth + 1)));
      step = step.children.find(isSame);
    }
    step.state = state;
    return step;
  }

  async stateOf(step) {
    return step.state ??= await api.board(step.source, this.names);
  }

  remove(step) {
    step.parent.children = step.parent.children.filter((child) => child !== step);
  }

  /** The address of this step, with every line. */
  link = (step) => linkTo(step.state.position, this.root.leaves.map((leaf) => leaf.state.position));

  /** Put this step in the address. The names stay with the tab, so that they outlast a reload. */
  keep(step) {
    for (const each of step.path.slice(1)) each.parent.latest = each;
    try {
      history.replaceState({ names: this.names }, "", `#${this.link(step)}`);
    } catch {
      // Safari refuses many changes in a short time. The next step puts the address right.
    }
  }
}
