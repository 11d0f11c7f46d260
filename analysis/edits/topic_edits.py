"""What each edit to a topic does to the tree."""

from analysis.edits.model import Edit, NotApplicable
from analysis.edits.names import SEPARATOR, labels_in, split_id
from analysis.edits.tree import Topic, Tree, made_id


def reshape(tree: Tree, edit: Edit) -> None:
    match edit.verb:
        case "rename":
            tree.rename(tree.find(edit.subject), edit.target)
        case "merge":
            tree.merge(tree.find(edit.subject), tree.find(edit.target))
        case "graft":
            tree.graft(tree.find(edit.subject), tree.find(edit.target))
        case "move":
            tree.move(tree.find(edit.subject), *_destination(tree, edit))
        case "create":
            _create(tree, edit)
        case "show":
            tree.find(edit.subject).hidden = False


def rule_topic(tree: Tree, rule: Edit) -> Topic:
    """The topic that a rule files under, which is made if the rule names it without an id."""
    exists = tree.find_all(rule.target) or split_id(rule.target)[1]
    topic = tree.find(rule.target) if exists else _make_path(tree, rule.target, None)
    if topic is tree.forest:
        raise NotApplicable("no_topic", rule.target)
    return topic


def _destination(tree: Tree, edit: Edit) -> tuple[Topic, Topic | None, bool]:
    """The new parent, the neighbour if there is one, and whether to go after it."""
    parent = tree.find(edit.target) if edit.target else None
    if not (name := edit.before or edit.after):
        return parent or tree.top, None, False
    if parent:  # then the neighbour is only a wish
        return parent, next((t for t in tree.find_all(name) if t.parent is parent), None), bool(edit.after)
    beside = tree.find(name)
    if beside is tree.top or beside.parent is None:
        raise NotApplicable("root", beside.label)
    return beside.parent, beside, bool(edit.after)


def _create(tree: Tree, edit: Edit) -> None:
    parent, beside, after = _destination(tree, edit)
    label, identifier = split_id(edit.subject)
    if identifier:
        topic = tree.create(label, parent, identifier)
    else:
        topic = _make_path(tree, label, parent if edit.target or beside else None)
    if beside and topic.parent is parent:
        tree.move(topic, parent, beside, after)


def _make_path(tree: Tree, path: str, parent: Topic | None) -> Topic:
    """Without a parent, the path starts at the longest beginning of it that exists."""
    labels, found = labels_in(path), 0
    if parent is None:
        found = next((n for n in range(len(labels) - 1, 0, -1) if tree.find_all(SEPARATOR.join(labels[:n]))), 0)
        parent = tree.find(SEPARATOR.join(labels[:found])) if found else tree.top
    for label in labels[found:]:
        parent = tree.create(label, parent, made_id("" if parent is tree.top else parent.id, label))
    return parent
