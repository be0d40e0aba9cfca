"""Answering a poll. static/js/polling.js is the other half."""

from collections.abc import Callable, Mapping

from flask import Response, jsonify, request

from kingscorner.services.tokens import hashed


def news(state: Mapping[str, object]) -> Response:
    """The state with a tag, or a 204 if the browser has seen that tag."""
    return news_of(tag_of(state), lambda: state)


def news_of(tag: str, state: Callable[[], Mapping[str, object]]) -> Response:
    """For a state that is worth working out only when its tag is new."""
    return Response(status=204) if request.args.get("seen") == tag else jsonify(tag=tag, **state())


def tag_of(state: object) -> str:
    return hashed(repr(state))[:16]
