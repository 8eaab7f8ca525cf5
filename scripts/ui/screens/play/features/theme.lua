--- Shows the theme of `flags.theme`, as in `luamino play mine.lua`, until another is chosen.

---@param play luamino.Play
local function new(play)
  if play.flags.theme then play.app.settings:try("theme", play.flags.theme) end
end

return { new = new }
