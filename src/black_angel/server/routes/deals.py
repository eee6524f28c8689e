"""The routes for deals that are known in advance: shared ones, daily ones and challenges."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
