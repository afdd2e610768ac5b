"""The player: JavaScript and CSS. It follows the scene, which brings all its words and decisions."""
