from moonstep.ui.puzzle import puzzle_page

puzzle_page("house-rules", opening="two-wolves")
