from moonstep.ui.course import learn_page

learn_page()
