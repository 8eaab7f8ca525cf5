--- The page on which a match is set up: its rows, help below them, and a card that shows the rules.
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")

local setup_page = {}

--- The choices of how many rounds win a match.
setup_page.ROUNDS = { 1, 2, 3, 4, 5, 7, 10 }

local WIDEST_LIST, HELP_HEIGHT, NARROWEST_CARD, GAP = 620, 52, 340, 28

---@class luamino.SetupCard
---@field title string
---@field text string
---@field is_problem boolean? whether the text says what is wrong with the rules
---@field preview luamino.Preview?

---@class luamino.SetupPage
---@field title string
---@field accept string the key of the string that says what its buttons do
---@field card luamino.SetupCard is left out where the window is narrow
---@field problem string? is shown in place of the help

---@param card luamino.SetupCard
---@param box luamino.Box
local function draw_card(card, box)
  local x, y, width = box.x + GAP, box.y + GAP, box.w - 2 * GAP
  paint.panel(box.x, box.y, box.w, box.h)
  paint.text(card.title, x, y + 12, { font = "heading", size = 28, width = width })
  local style = { size = 15, color = card.is_problem and "danger" or "muted", width = width }
  y = y + 56 + paint.paragraph(card.text, x, y + 40, style, 4)
  if card.preview then
    card.preview:draw({ x = x, y = y, w = width, h = box.y + box.h - GAP - y })
  end
end

---@param list luamino.List
---@param shown luamino.SetupPage
---@param w number
---@param h number
function setup_page.draw(list, shown, w, h)
  local row = list:focused() --[[@as luamino.Row]]
  local use = row.run and { "accept", strings.get(shown.accept) } or { "horizontal" }
  local area = page.draw(shown.title, { { "vertical" }, use, { "back" } }, w, h)
  local width, height = math.min(area.w, WIDEST_LIST), math.min(area.h - HELP_HEIGHT, list:height())
  list:draw({ x = area.x, y = area.y, w = width, h = height })
  local box = { x = area.x + width + GAP, y = area.y, w = area.w - width - GAP, h = area.h }
  if box.w >= NARROWEST_CARD then draw_card(shown.card, box) end
  local help = shown.problem or row.help and row.help() or ""
  page.help(area.x, area.y + height + 10, width, help, shown.problem ~= nil)
end

return setup_page
