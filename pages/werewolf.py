from moonstep.ui.puzzle import puzzle_page

puzzle_page("werewolf")
