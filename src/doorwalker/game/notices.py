"""A content notice, as the page is given it."""

from typing import TypedDict

from doorwalker.content.shared import load_shared
from doorwalker.game.plain import Plain


class LinkView(Plain):
    label: str
    url: str


class ResourceView(TypedDict):
    where: str
    what: str
    links: list[LinkView]


class NoticeView(TypedDict):
    id: str
    title: str
    paragraphs: tuple[str, ...]
    resources: list[ResourceView]


class KnownNotice(NoticeView):
    seen: bool


def notice_view(notice_id: str) -> NoticeView:
    notice = load_shared().notices[notice_id]
    resources = [
        ResourceView(where=each.where, what=each.what, links=[LinkView(link.label, link.url) for link in each.links])
        for each in notice.resources
    ]
    return NoticeView(id=notice_id, title=notice.title, paragraphs=notice.paragraphs, resources=resources)
