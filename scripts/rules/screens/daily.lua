--- A screen: the daily challenge, with a block for each day of the player's streak.
--- With `replaces = "menu"` it would be the first screen that the player sees.
local COLORS = { "cyan", "blue", "orange", "yellow", "green", "purple", "red" }
local SIZE, BLOCK = 280, 32

---@param screen luamino.ModScreen
---@return number x, number y
local function tile(screen)
  return (screen.width - SIZE) / 2, (screen.height - SIZE) / 2 + 40
end

---@type luamino.ScreenDefinition
return {
  kind = "screen",
  title = "Daily games",
  description = "The daily challenge on a screen of its own.",

  on_event = function(screen, event)
    local x, y = tile(screen)
    local is_click = event.type == "button" and event.down
    local is_on_tile = is_click
      and event.x >= x
      and event.x < x + SIZE
      and event.y >= y
      and event.y < y + SIZE
    if event.nav == "accept" or is_on_tile then screen:play(screen.daily.game) end
  end,

  on_draw = function(screen, canvas)
    local daily, middle, x, y = screen.daily, screen.width / 2, tile(screen)
    canvas:text("Daily games", middle, y - 90, 40, "text", "center")
    canvas:text(daily.date, middle, y - 44, 18, "muted", "center")
    canvas:rect(x - 3, y - 3, SIZE + 6, SIZE + 6, "accent", 17)
    canvas:rect(x, y, SIZE, SIZE, "surface", 14)
    canvas:text(daily.title, middle, y + 70, 30, "text", "center", SIZE - 16)
    canvas:text(daily.best or "–", middle, y + 125, 22, "good", "center", SIZE - 16)
    local blocks = math.min(daily.streak, #COLORS)
    for day = 1, blocks do
      canvas:block(middle + (day - 1 - blocks / 2) * BLOCK, y + 170, BLOCK, COLORS[day])
    end
    canvas:text("Streak: " .. daily.streak, middle, y + 236, 18, "muted", "center")
  end,
}
