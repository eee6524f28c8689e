"""The routes for turns that are played at no table: puzzles, and second tries in a review."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
