-- A modifier: settings and hooks that stack on any mode, by --with or `with = { "NAME" }`.

---@type luamino.Modifier
return {
  kind = "modifier",
  title = "TITLE",
  description = "One preview, and a row rises after every tenth piece.",

  previews = 1, -- Any setting of a mode can go here.

  on_lock = function(game)
    if game.pieces % 10 == 0 then game:add_garbage(1) end
  end,
}
