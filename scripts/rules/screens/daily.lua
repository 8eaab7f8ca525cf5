--- A screen: three games a day, with the same pieces for everyone.
--- With `replaces = "menu"` it would be the first screen that the player sees.
local GAMES = {
  { title = "Sprint", color = "cyan", mode = "sprint" },
  { title = "Ultra", color = "orange", mode = "ultra" },
  { title = "Marathon", color = "purple", mode = "marathon" },
}

local chosen = 1

---@param screen luamino.ModScreen
---@param index integer
---@return number x, number y, number size
local function tile(screen, index)
  local size = math.min(240, screen.width / 3.6)
  return screen.width / 2 + (index - 2) * size * 1.1 - size / 2, (screen.height - size) / 2, size
end

---@param screen luamino.ModScreen
---@param event luamino.ModEvent
---@return integer?
local function tile_at(screen, event)
  for index = 1, event.x and #GAMES or 0 do
    local x, y, size = tile(screen, index)
    if event.x >= x and event.x < x + size and event.y >= y and event.y < y + size then
      return index
    end
  end
end

---@type luamino.ScreenDefinition
return {
  kind = "screen",
  title = "Daily games",
  description = "Three games a day, with the same pieces for everyone.",

  on_event = function(screen, event)
    local pointed = tile_at(screen, event)
    local step = event.nav == "right" and 1 or event.nav == "left" and -1 or 0
    chosen = pointed or (chosen + step - 1) % #GAMES + 1
    if event.nav == "accept" or pointed and event.down then
      screen:play({ mode = GAMES[chosen].mode, seed = math.tointeger((screen.date:gsub("-", ""))) })
    end
  end,

  on_draw = function(screen, canvas)
    local _, top = tile(screen, 1)
    canvas:text("Daily games", screen.width / 2, top - 90, 40, "text", "center")
    canvas:text(screen.date, screen.width / 2, top - 44, 18, "muted", "center")
    for index, game in ipairs(GAMES) do
      local x, y, size = tile(screen, index)
      if index == chosen then canvas:rect(x - 3, y - 3, size + 6, size + 6, "accent", 17) end
      canvas:rect(x, y, size, size, "surface", 14)
      for block = 0, index - 1 do
        canvas:block(x + size / 2 + (block - index / 2) * 40, y + size * 0.3, 40, game.color)
      end
      canvas:text(game.title, x + size / 2, y + size * 0.72, 22, "text", "center", size - 16)
    end
  end,
}
