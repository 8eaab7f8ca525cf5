--- Piece lab: each piece in each state, its kicks one by one, and an editor for piece sets.
local Editor = require("ui.screens.lab.piece_editor")
local KickTester = require("host.editors.kick_tester")
local KickTesterView = require("ui.screens.lab.kick_tester")
local OpenSets = require("host.editors.open_sets")
local catalog = require("host.catalog")
local custom = require("host.editors.custom")
local fault = require("host.base.fault")
local form = require("ui.screens.lab.form")
local input = require("ui.input")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local save_dialog = require("ui.widgets.save_dialog")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.Lab: luamino.Screen
---@field app luamino.App
---@field sets luamino.OpenSets
---@field tester luamino.KickTester
---@field view luamino.KickTesterView
---@field list luamino.List
---@field problem? string why the set cannot be shown
---@field discards? boolean whether Discard has been pressed once
---@field wanted? integer the piece to select once the set is loaded
local Lab = {}
Lab.__index = Lab

local TURNS = { x = "cw", z = "ccw", a = "flip", ["pad+x"] = "ccw", ["pad+y"] = "cw" }

---@param app luamino.App
---@return luamino.Lab
function Lab.new(app)
  app.remembered.lab = app.remembered.lab or OpenSets.new()
  local self =
    setmetatable({ app = app, sets = app.remembered.lab, tester = KickTester.new() }, Lab)
  self.view, self.list = KickTesterView.new(self.tester), widgets.list(app, {})
  return self
end

--- Puts the open set on the tester.
function Lab:load()
  local sets, tester = self.sets, self.tester
  local ok, problem = fault.catch(function()
    tester:load(sets:loadable(strings.get("tools.my_pieces")), sets.rotation)
    if self.wanted then tester:select(self.wanted) end
  end)
  self.problem, self.wanted, self.discards = not ok and problem.message or nil, nil, nil
end

function Lab:relist()
  self.list:set_rows(form(self, (catalog.at_hand())))
end

--- Reads the definitions anew.
function Lab:refresh()
  self:load()
  self:relist()
end

Lab.enter = Lab.refresh

function Lab:close()
  self.tester:close()
end

--- Opens a set or a rotation system, as when it is dropped on the window.
---@param listing luamino.Listing
function Lab:choose(listing)
  if listing.kind == "pieces" then self.sets.set = custom.id_of(listing) end
  if listing.kind == "rotation" then self.sets.rotation = custom.id_of(listing) end
  self:refresh()
end

---@private
---@param index integer the piece to change, or the place after the last
function Lab:edit(index)
  local others, start = { table.unpack(self.sets:pieces()) }, nil
  local old = table.remove(others, index)
  if old then
    start = { name = old.name, color = old.color, cells = self.tester.pieces[index].states[1] }
  end
  self.app:push(Editor.new(self.app, others, start, function(piece)
    piece.weight, piece.entry = old and old.weight, old and old.entry
    self.sets:put(index, piece)
    self.wanted = index
  end))
end

function Lab:add_piece()
  self:edit(#self.sets:pieces() + 1)
end

function Lab:change_piece()
  if self.problem then return self.app:warn(self.problem) end
  self:edit(self.tester.index)
end

function Lab:remove_piece()
  if self.problem then return self.app:warn(self.problem) end
  if #self.tester.pieces == 1 then return self.app:warn(strings.get("tools.last_piece")) end
  self.sets:put(self.tester.index, nil)
  self:load()
end

--- There is room for one new set, so one that is unsaved is opened instead.
function Lab:new_set()
  if self.sets.edits[OpenSets.NEW] then
    self.sets.set = OpenSets.NEW
    self.app:toast(strings.get("tools.save_first"))
    return self:load()
  end
  self.app:push(Editor.new(self.app, {}, nil, function(piece)
    self.sets:start(piece)
    self.wanted = 1
  end))
end

--- It cannot be undone, so it takes a second press.
function Lab:discard()
  if not self.sets.edits[self.sets.set] then return end
  self.discards = not self.discards
  if self.discards then return self.app:toast(strings.get("tools.discard_again")) end
  self.sets:discard()
  self:refresh()
end

function Lab:play()
  local pieces = self.sets:loadable(strings.get("tools.my_pieces"))
  self.app:push("play", { mode = "zen", pieces = pieces, rotation = self.sets.rotation })
end

function Lab:save()
  if self.problem then return self.app:warn(self.problem) end
  self.app:push(save_dialog(self.app, strings.get("tools.my_pieces"), function(title)
    return self.sets:save(title)
  end))
end

---@private
---@param event luamino.InputEvent
---@return boolean used
function Lab:command(event)
  local tester, shortcut = self.tester, event.shortcut or ""
  local step = input.STEPS[shortcut:match("^shift%+(.*)") or shortcut:match("right_stick_(.*)")]
  if step then
    tester:move(table.unpack(step))
  elseif TURNS[shortcut] then
    tester:set_direction(TURNS[shortcut])
    tester:make_turn()
  elseif input.TABS[event.nav] then
    tester.kick = (tester.kick + input.TABS[event.nav] - 1) % math.max(1, #tester.turn.kicks) + 1
  elseif shortcut == "ctrl+s" then
    self:save()
  else
    return false
  end
  return true
end

---@param event luamino.InputEvent
---@return boolean
function Lab:event(event)
  local is_used = not self.problem and (event.x and self.view:point(event) or self:command(event))
  return is_used or self.list:event(event)
end

---@param w number
---@param h number
function Lab:draw(w, h)
  local box = page.draw(strings.get("tools.piece_lab"), {
    { "next", strings.get("tools.next_kick") },
    { "Z X", strings.get("game.hint_turn"), button = "X Y" },
    { "Shift ← →", strings.get("game.hint_move"), button = "RS" },
    { strings.get("tools.mouse"), strings.get("tools.paint_or_drag") },
    { "back" },
  }, w, h)
  local list, gap = math.max(250, math.min(380, box.w * 0.33)), box.w < 860 and 8 or 28
  local rest = { x = box.x + list + gap, y = box.y, w = box.w - list - gap, h = box.h }
  self.list:draw({ x = box.x, y = box.y, w = list, h = box.h })
  if not self.problem then return self.view:draw(rest) end
  paint.panel(rest.x, rest.y, rest.w, rest.h)
  paint.paragraph(
    self.problem,
    rest.x + 20,
    rest.y + 20,
    { size = 15, color = "danger", width = rest.w - 40 },
    12
  )
end

return { new = Lab.new }
