from moonstep.ui.practice import practice_page

practice_page()
