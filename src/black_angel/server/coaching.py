"""The routes for hints and reviews."""

from fastapi import APIRouter

router = APIRouter()
