from moonstep.ui.games import games_page

games_page()
