"""Answering a poll. static/js/polling.js is the other half."""

import json
from collections.abc import Mapping

from flask import Response, jsonify, request

from kingscorner.services.tokens import hashed


def news(state: Mapping[str, object]) -> Response:
    """The state with a tag, or a 204 if the browser has seen that tag."""
    tag = tag_of(state)
    return Response(status=204) if request.args.get("seen") == tag else jsonify(tag=tag, **state)


def tag_of(state: Mapping[str, object]) -> str:
    return hashed(json.dumps(state))[:16]
