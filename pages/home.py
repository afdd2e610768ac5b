from moonstep.ui.course import home_page

home_page()
