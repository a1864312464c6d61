"""The battle screen and its replay. Only screen, replay, stage and map_view hold widgets."""
