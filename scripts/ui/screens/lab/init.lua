--- Piece lab: each piece in each state, its kicks one by one, and an editor for piece sets.
local Bench = require("host.editors.kick_tester")
local BenchView = require("ui.screens.lab.kick_tester")
local Editor = require("ui.screens.lab.piece_editor")
local Workbook = require("host.editors.open_sets")
local custom = require("host.editors.custom")
local fault = require("host.base.fault")
local form = require("ui.screens.lab.form")
local input = require("ui.input")
local library = require("host.catalog")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local save_dialog = require("ui.widgets.save_dialog")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.Lab: luamino.Screen
---@field app luamino.App
---@field book luamino.Workbook
---@field bench luamino.Bench
---@field view luamino.BenchView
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
  app.remembered.lab = app.remembered.lab or Workbook.new()
  local self = setmetatable({ app = app, book = app.remembered.lab, bench = Bench.new() }, Lab)
  self.view, self.list = BenchView.new(self.bench), widgets.list(app, {})
  return self
end

--- Puts the open set on the bench.
function Lab:load()
  local book, bench = self.book, self.bench
  local ok, problem = fault.catch(function()
    bench:load(book:loadable(strings.get("tools.my_pieces")), book.rotation)
    if self.wanted then bench:select(self.wanted) end
  end)
  self.problem, self.wanted, self.discards = not ok and problem.message or nil, nil, nil
end

--- Reads the definitions anew.
function Lab:refresh()
  self:load()
  self.list:set_rows(form(self, (library.list())))
end

Lab.enter = Lab.refresh

function Lab:close()
  self.bench:close()
end

--- Opens a set or a rotation system, as when it is dropped on the window.
---@param listing luamino.Listing
function Lab:choose(listing)
  if listing.kind == "pieces" then self.book.set = custom.id_of(listing) end
  if listing.kind == "rotation" then self.book.rotation = custom.id_of(listing) end
  self:refresh()
end

---@private
---@param index integer the piece to change, or the place after the last
function Lab:edit(index)
  local others, start = { table.unpack(self.book:pieces()) }, nil
  local old = table.remove(others, index)
  if old then
    start = { name = old.name, color = old.color, cells = self.bench.pieces[index].states[1] }
  end
  self.app:push(Editor.new(self.app, others, start, function(piece)
    piece.weight, piece.entry = old and old.weight, old and old.entry
    self.book:put(index, piece)
    self.wanted = index
  end))
end

function Lab:add_piece()
  self:edit(#self.book:pieces() + 1)
end

function Lab:change_piece()
  if self.problem then return self.app:warn(self.problem) end
  self:edit(self.bench.index)
end

function Lab:remove_piece()
  if self.problem then return self.app:warn(self.problem) end
  if #self.bench.pieces == 1 then return self.app:warn(strings.get("tools.last_piece")) end
  self.book:put(self.bench.index, nil)
  self:load()
end

--- There is room for one new set, so one that is unsaved is opened instead.
function Lab:new_set()
  if self.book.edits[Workbook.NEW] then
    self.book.set = Workbook.NEW
    self.app:toast(strings.get("tools.save_first"))
    return self:load()
  end
  self.app:push(Editor.new(self.app, {}, nil, function(piece)
    self.book:start(piece)
    self.wanted = 1
  end))
end

--- It cannot be undone, so it takes a second press.
function Lab:discard()
  if not self.book.edits[self.book.set] then return end
  self.discards = not self.discards
  if self.discards then return self.app:toast(strings.get("tools.discard_again")) end
  self.book:discard()
  self:refresh()
end

function Lab:play()
  local pieces = self.book:loadable(strings.get("tools.my_pieces"))
  self.app:push("play", { mode = "zen", pieces = pieces, rotation = self.book.rotation })
end

function Lab:save()
  if self.problem then return self.app:warn(self.problem) end
  self.app:push(save_dialog(self.app, strings.get("tools.my_pieces"), function(title)
    return self.book:save(title)
  end))
end

---@private
---@param event luamino.InputEvent
---@return boolean used
function Lab:command(event)
  local bench, shortcut = self.bench, event.shortcut or ""
  local step = input.STEPS[shortcut:match("^shift%+(.*)") or shortcut:match("right_stick_(.*)")]
  if step then
    bench:move(table.unpack(step))
  elseif TURNS[shortcut] then
    bench:set_direction(TURNS[shortcut])
    bench:make_turn()
  elseif input.TABS[event.nav] then
    bench.kick = (bench.kick + input.TABS[event.nav] - 1) % math.max(1, #bench.turn.kicks) + 1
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
    { "Z X", strings.get("tools.turn"), button = "X Y" },
    { "Shift ← →", strings.get("tools.move"), button = "RS" },
    { strings.get("tools.mouse"), strings.get("tools.paint_or_drag") },
    { "back", strings.get("common.back") },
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

return { new = Lab.new, menu = { label = "tools.piece_lab", order = 60 } }
