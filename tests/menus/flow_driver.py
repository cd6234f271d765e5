"""Drives a menu flow by the labels of its menus."""


class FlowDriver:
    def __init__(self, flow):
        self.flow, self.menu, self.done, self.result = flow, next(flow), False, None

    def send(self, answer):
        try:
            self.menu = self.flow.send(answer)
        except StopIteration as stop:
            self.done, self.result = True, stop.value
        return self

    def take(self, *labels):
        for label in labels:
            self.send(self.labels.index(label))
        return self

    def back(self, times=1):
        for _ in range(times):
            self.send(None)
        return self

    def note(self, label):
        return self.menu.items[self.labels.index(label)].note

    @property
    def labels(self):
        return [item.label for item in self.menu.items]

    @property
    def shown(self):
        """All that a front end could draw of this menu."""
        menu = self.menu
        items = [(item.label, item.note, item.about, item.sections) for item in menu.items]
        return repr([menu.title, menu.text, menu.error, menu.sections, items])
