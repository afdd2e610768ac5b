from moonstep.ui.play import play_page

play_page()
