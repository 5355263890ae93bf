"""The window around the tabs: menus, sidebar, inspector and status bar."""
