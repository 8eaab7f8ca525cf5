--- Shows the theme of `flags.theme` and the scene of `flags.scene`, as in `luamino play mine.lua`,
--- until another is chosen.

---@param play luamino.Play
local function new(play)
  for _, kind in ipairs({ "theme", "scene" }) do
    if play.flags[kind] then play.app.settings:try(kind, play.flags[kind]) end
  end
end

return { new = new }
