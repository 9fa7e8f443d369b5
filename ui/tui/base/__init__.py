"""The base between the missions of a campaign."""
