--- Luamino's sound effects: those that a theme can replace, and that a script can play by name.
-- stylua: ignore
return {
  "menu_move", "menu_accept", "menu_back", "countdown", "go", "spawn", "shift", "turn", "kick",
  "hold", "soft_drop", "hard_drop", "land", "lock", "spin", "clear_1", "clear_2", "clear_3",
  "clear_4", "combo", "back_to_back", "perfect_clear", "garbage", "level", "message", "won", "lost",
  "chain", "pop", "mark", "sweep", "danger", "warning", "attack",
}
