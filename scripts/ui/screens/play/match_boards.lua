--- Draws all the boards of a match, each with its garbage meter, its name and its wins.
local Playfield = require("ui.playfield")
local banner = require("ui.playfield.banner")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.MatchBoards
---@field private play luamino.Play
---@field private others table<integer, luamino.Playfield> by player; player 1's is the screen's own
local MatchBoards = {}
MatchBoards.__index = MatchBoards

local CAPTION, GAP = 34, 12
--- A playfield's width and height, in its own units.
local WIDE, TALL = 21.5, 22.2

---@param play luamino.Play
---@return luamino.MatchBoards
function MatchBoards.new(play)
  return setmetatable({ play = play, others = {} }, MatchBoards)
end

---@param number integer
---@return luamino.Playfield
function MatchBoards:playfield(number)
  local play = self.play
  if number == 1 then return play.playfield end
  self.others[number] = self.others[number] or Playfield.new(play.app, play.session.info)
  return self.others[number]
end

--- Splits a box into the grid that makes the boards largest.
---@param box luamino.Box
---@param count integer
---@return luamino.Box[]
local function split(box, count)
  local best, columns, rows = -math.huge, 1, count
  for across = 1, count do
    local down = math.ceil(count / across)
    local unit = math.min((box.w / across - GAP) / WIDE, (box.h / down - CAPTION) / TALL)
    if unit > best then
      best, columns, rows = unit, across, down
    end
  end
  local w = math.min(box.w / columns, (WIDE + 4) * best + GAP)
  local h = math.min(box.h / rows, (TALL + 1) * best + CAPTION)
  local left, top, cells = box.x + (box.w - columns * w) / 2, box.y + (box.h - rows * h) / 2, {}
  for i = 0, count - 1 do
    local x, y = left + i % columns * w, top + i // columns * h
    cells[i + 1] = { x = x + GAP / 2, y = y, w = w - GAP, h = h - CAPTION }
  end
  return cells
end

--- A bar beside the well, a cell high for each waiting row. Those that may rise now are solid.
---@param standing luamino.Standing
---@param layout luamino.Layout
local function draw_meter(standing, layout)
  local well, width = layout.well, layout.unit * 0.36
  local x, floor = well.x - layout.unit * 0.56, well.y + well.h
  draw.rect(x, well.y, width, well.h, theme.color.surface)
  for row = 1, math.min(standing.incoming, math.floor(well.h / well.cell + 0.5)) do
    local color = row <= standing.ready and theme.color.danger
      or paint.fade(theme.color.accent, 0.6)
    draw.rect(x, floor - row * well.cell + 1, width, well.cell - 1, color)
  end
end

--- The player's name below the well, and a light for each win that the match takes.
---@param name string
---@param wins integer
---@param rounds integer
---@param layout luamino.Layout
local function draw_caption(name, wins, rounds, layout)
  local well, y = layout.well, layout.well.y + layout.well.h + CAPTION / 2 + 2
  local right, room = well.x + well.w, rounds * 18
  if rounds > 5 or room > well.w / 2 then
    local style = { font = "bold", size = 16, color = "accent", align = "right" }
    room = paint.text(("%d / %d"):format(wins, rounds), right, y, style)
  else
    for round = 1, rounds do
      local x = right - room + round * 18 - 12
      if round <= wins then
        draw.rect(x, y - 6, 12, 12, theme.color.accent, 6)
      else
        draw.outline(x, y - 6, 12, 12, theme.color.muted, 6, 1.5)
      end
    end
  end
  local style = { font = "bold", size = 16, align = "right" }
  style.width = right - room - layout.left.x - 6
  paint.text(name, math.min(well.x + paint.width(name, style), right - room - 6), y, style)
end

--- The result of a round, or the countdown to the next.
---@private
---@param number integer
---@param view luamino.View
---@param layout luamino.Layout
function MatchBoards:draw_banner(number, view, layout)
  local match = self.play.view.match ---@cast match -nil
  local outcome = match.players[number].outcome or view.status == "lost" and "lost"
  if outcome then
    return banner.ending(strings.get("versus." .. outcome), layout, outcome == "won")
  end
  local game = self.play.game
  if game.resumes_at then
    return banner.countdown(layout, game:countdown(), game.session.info.rate)
  end
  local starts_in = match.round == 1 and -self.play.time or match.starts_in
  if starts_in <= 0 then return end
  banner.text(strings.get("versus.round", { round = match.round }), layout, 1.1, "text", 0.27)
  banner.countdown(layout, starts_in, self.play.session.info.rate)
end

---@param box luamino.Box
---@param name_of fun(number: integer): string
function MatchBoards:draw(box, name_of)
  local play = self.play
  local players = play.view.match.players
  for number, cell in ipairs(split(box, #players)) do
    local standing = players[number]
    local view = standing.view or play.view
    local layout = self:playfield(number):draw(view, cell)
    draw_meter(standing, layout)
    draw_caption(name_of(number), standing.wins, play.session.info.match.rounds, layout)
    self:draw_banner(number, view, layout)
  end
end

return MatchBoards
