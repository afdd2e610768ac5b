from moonstep.ui.games import play_page

play_page()
