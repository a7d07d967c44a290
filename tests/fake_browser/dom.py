"""A document that is parsed and searched like a real one, but has no layout and no styles."""

import json
import re
from functools import cache

from lxml import etree, html
from lxml.cssselect import LxmlTranslator

from force_cli.catalogues import languages
from force_cli.site.embedding import embed_page
from force_cli.site.sources import WEB
from force_core.drawing import live_board

_TRANSLATOR = LxmlTranslator()
_STEP_BY_ATTRIBUTE = re.compile(
    r"(descendant(?:-or-self)?::\*)\[(@[\w-]+)( = '[^']*')?\](?=/| \||$)"
)


@cache
def page_html(embedded):
    page = (WEB / "index.html").read_text("utf-8").replace("<!-- build:board -->", live_board())
    return embed_page(page) if embedded else page


@cache
def _catalogues():
    return json.dumps({code: each._asdict() for code, each in languages().items()})


def select(node, selector):
    return _search(selector, "descendant-or-self::")(node)


@cache
def _search(selector, axis):
    """Going by the attributes is six times as quick as asking each element whether it has one."""

    def by_attribute(step):
        elements, attribute, comparison = step.groups()
        return f"{elements}/{attribute}{f'[.{comparison}]' if comparison else ''}/.."

    path = _TRANSLATOR.css_to_xpath(selector, prefix=axis)
    return etree.XPath(_STEP_BY_ATTRIBUTE.sub(by_attribute, path))


def _write(node, markup):
    parsed = html.fragment_fromstring(markup, create_parent="div")
    node.text, node[:] = parsed.text, list(parsed)


class FakeElement:
    def __init__(self, node, document):
        self._node, self._document, self._markup = node, document, None

    def find(self, selector):
        return FakeElement(_search(selector, "descendant::")(self._node)[0], self._document)

    def find_all(self, selector):
        return [FakeElement(node, self._document) for node in select(self._node, selector)]

    def show_text(self, text):
        self._node.text = text

    def show(self, markup):
        if changed := markup != self._markup:
            self._markup = markup
            _write(self._node, markup)
        return changed

    show_controls = show_fitted = show

    def append(self, markup):
        self._markup = None
        self._node.extend(html.fragment_fromstring(markup, create_parent="div"))

    def append_line(self, text, keep):
        self._node.append(line := html.Element("p"))
        line.text = text
        del self._node[:-keep]

    def get(self, attribute):
        return self._node.get(attribute)

    def set(self, attribute, value):
        if value is None:
            self._node.attrib.pop(attribute, None)
        else:
            self._node.set(attribute, value)

    def focus(self):
        self._document.move_focus(self._node)

    def scroll_to(self, selector):
        """Nothing scrolls where there is no layout."""

    scroll_past = scroll_to


class FakeField:
    def __init__(self, node, document):
        self._node, self._document = node, document

    @property
    def value(self):
        value = self._node.value or ""
        return value.removeprefix("\n") if self._node.tag == "textarea" else value

    @value.setter
    def value(self, text):
        self._node.value = f"\n{text}" if self._node.tag == "textarea" else text

    def focus(self, select_all=False):
        self._document.move_focus(self._node)


class FakeDocument:
    def __init__(self, markup, language):
        self.root = html.document_fromstring(markup)
        self.root.set("lang", language)
        self.focused, self.is_kept_awake = None, False
        self.reduces_motion = True
        self.boards = {}
        """Each board's listener, by its selector."""
        self.drag_handlers = {}
        self.on_drag = self.drag_handlers.__setitem__
        self.right_drag_handlers = {}
        self.on_right_drag = self.right_drag_handlers.__setitem__
        self.button_handlers, self.key_handlers = [], []
        self.edit_handlers, self.offline_handlers = [], []
        self.on_button, self.on_key = self.button_handlers.append, self.key_handlers.append
        self.on_edit = self.edit_handlers.append
        self.press_handlers = []
        self.on_any_press = self.press_handlers.append
        self.hide_handlers = []
        self.on_hide = self.hide_handlers.append
        self.on_offline_change = self.offline_handlers.append

    def find(self, selector):
        return FakeElement(select(self.root, selector)[0], self)

    def field(self, name):
        nodes = select(self.root, f"body [name='{name}']")
        [node] = (each for each in nodes if each.get("type") != "radio" or each.checked)
        return FakeField(node, self)

    def set_field(self, name, value):
        nodes = select(self.root, f"body [name='{name}']")
        if value in (node.get("value") for node in nodes if node.get("type") == "radio"):
            for node in nodes:
                node.checked = node.get("value") == value
        elif nodes[0].get("type") != "radio":
            self.field(name).value = value

    def keep_awake(self, is_wanted):
        self.is_kept_awake = is_wanted

    def on_wheel(self, area, handler):
        self.wheel = handler

    def data(self, name):
        return {"catalogues": _catalogues}[name]()

    def prefers_reduced_motion(self):
        return self.reduces_motion

    def is_dark(self):
        return self.root.get("data-theme") != "light"

    def listen_to_board(self, board, supply, listener):
        self.boards[board] = listener

    def move_focus(self, node):
        self.focused = node
        for selector, listener in self.boards.items():
            is_inside = select(self.root, selector)[0] in node.iterancestors()
            name = node.get("data-hole") or node.get("data-notch")
            listener.focus_moved(name if is_inside else None, True)


class FakeDialog:
    def __init__(self, document):
        self._document = document
        self.is_open = False
        self.dismiss_handlers = []
        self.on_dismiss = self.dismiss_handlers.append

    def show(self, title, markup, close_button):
        self.is_open = True
        select(self._document.root, "#sheet-title")[0].text = title
        self._document.find("#sheet-close").show(close_button)
        self._document.find("#sheet-body").show(markup)

    def close(self):
        self.is_open = False
