--- Edits a board, a queue and a hold, from which any mode can start.
local Canvas = require("ui.screens.editor.canvas")
local Draft = require("ui.screens.editor.draft")
local Session = require("host.game.session")
local catalog = require("host.catalog")
local fault = require("host.base.fault")
local fumen = require("host.fumen")
local input = require("ui.input")
local listings = require("ui.text.listings")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local queue_row = require("ui.screens.editor.queue_row")
local replays = require("host.replay")
local rows = require("ui.widgets.rows")
local sharing = require("ui.widgets.sharing")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.Editor: luamino.Screen
---@field app luamino.App
---@field draft luamino.Draft
---@field setup luamino.Setup the rules to play under
---@field info luamino.Info
---@field canvas luamino.EditorCanvas
---@field list luamino.List
---@field is_on_board boolean whether the board has the focus, rather than the list
---@field private mode string the id that the list shows
---@field private problem string? why that mode cannot be played
---@field private ids string[] of the modes
---@field private modes table<string, luamino.Listing>
---@field private pages luamino.FumenPage[]
---@field private page integer
---@field private page_cells table? the draft's cells when that page was loaded
local Editor = {}
Editor.__index = Editor

local DEFAULT_MODE, NO_PIECE = "zen", ""

---@class luamino.EditorStart
---@field setup? luamino.Setup
---@field situation? luamino.Situation
---@field pages? luamino.FumenPage[]

---@param app luamino.App
---@param start? luamino.EditorStart
---@return luamino.Editor
function Editor.new(app, start)
  app.remembered.editor = app.remembered.editor or Draft.new()
  local draft = start and Draft.new() or app.remembered.editor
  start = start or {}
  local self = setmetatable({ app = app, draft = draft, pages = {} }, Editor)
  self.list, self.is_on_board = widgets.list(app, {}), false
  self.ids, self.modes = listings.of_kind(catalog.at_hand("mode"), "mode")
  local setup = start.setup
    and not (start.setup.match or start.setup.stage)
    and replays.fresh_setup(start.setup)
  -- A replay's mode need not be installed.
  if not (setup and fault.catch(self.use, self, setup)) then
    self:use({ mode = DEFAULT_MODE, seed = 1 })
  end
  self.mode = self.setup.mode
  if start.situation then self.draft:load(start.situation) end
  if start.pages then self:open(start.pages) end
  return self
end

function Editor:relist()
  self.ids, self.modes = listings.of_kind(catalog.at_hand("mode"), "mode")
  self.list:set_rows(self:rows())
end

--- A position from a game or a fumen becomes the editor's own if the player has changed it.
function Editor:leave()
  local own = self.app.remembered.editor
  if self.draft == own or not self.draft.is_edited then return end
  own:take(self.draft)
  self.draft.is_edited = false
end

--- Only a game knows its board and pieces, so this starts one.
---@private
---@param setup luamino.Setup
function Editor:use(setup)
  setup.board, setup.queue, setup.hold = nil, nil, nil
  local session <close> = Session.new(setup, { print = function() end })
  self.canvas = Canvas.new(self.draft, session:view())
  self.setup, self.info = setup, session.info
  self.list:set_rows(self:rows())
end

---@private
---@param number integer
function Editor:turn_to(number)
  self.page = number
  self.draft:load(fumen.position(self.pages, number))
  self.page_cells = self.draft.cells
end

---@private
---@param pages luamino.FumenPage[]
function Editor:open(pages)
  self.pages = pages
  self:turn_to(1)
  self.list:set_rows(self:rows())
end

function Editor:play()
  if self.problem then return self.app:warn(self.problem) end
  local setup, situation = replays.fresh_setup(self.setup), self.draft:situation(self.info)
  setup.seed, setup.board, setup.queue, setup.hold =
    nil, situation.board, situation.queue, situation.hold
  self.app:push("play", setup, { exit_label = "editor.back" })
end

function Editor:copy()
  sharing.copy(self.app, { fumen.page(self.draft:situation(self.info)) })
end

function Editor:paste()
  sharing.paste(self.app, function(pages)
    self:open(pages)
  end)
end

function Editor:clear()
  self.draft:load({})
end

function Editor:go_to_board()
  self.is_on_board = true
end

---@private
---@return luamino.Row
function Editor:mode_row()
  local row = { label = strings.get("tools.mode"), choices = self.ids }
  function row.get()
    return self.mode
  end
  function row.set(id)
    local ok, problem = fault.catch(self.use, self, { mode = id, seed = 1 })
    self.mode, self.problem = id, not ok and problem.message or nil
  end
  function row.show(id)
    return listings.title(self.modes[id] or self.info)
  end
  return widgets.choice(row)
end

---@private
---@return luamino.Row
function Editor:hold_row()
  return widgets.choice({
    label = strings.get("game.hold"),
    choices = table.move(self.info.pieces, 1, #self.info.pieces, 2, { NO_PIECE }),
    get = function()
      return self.draft.hold or NO_PIECE
    end,
    set = function(name)
      self.draft:remember()
      self.draft.hold = name ~= NO_PIECE and name or nil
    end,
    show = function(name)
      return name == NO_PIECE and "–" or name
    end,
  })
end

---@private
---@return luamino.Row
function Editor:page_row()
  return widgets.slider({
    label = function()
      return strings.get("editor.page", { page = self.page, pages = #self.pages })
    end,
    min = 1,
    max = #self.pages,
    get = function()
      return self.page
    end,
    set = function(number)
      self:turn_to(math.floor(number))
    end,
    show = function(number)
      return (self.pages[number].piece or {}).name or "–"
    end,
  })
end

---@private
---@return luamino.Row[]
function Editor:rows()
  local function button(method, keys)
    local row = rows.button("editor." .. method, self[method], self)
    row.shortcut = keys
    return row
  end
  local list = {
    rows.primary("editor.play", self.play, self),
    self:mode_row(),
    queue_row(self.draft, self.info.pieces),
    self:hold_row(),
    button("go_to_board", "Tab"),
    button("paste", "Ctrl V"),
    button("copy", "Ctrl C"),
    button("clear"),
  }
  if self.pages[2] then table.insert(list, 2, self:page_row()) end
  return list
end

local TRAVELS = {
  ["ctrl+z"] = Draft.undo,
  ["ctrl+y"] = Draft.redo,
  ["ctrl+shift+z"] = Draft.redo,
  ["pad+x"] = Draft.undo,
  ["pad+y"] = Draft.redo,
}
local SHORTCUTS = { ["ctrl+c"] = Editor.copy, ["ctrl+v"] = Editor.paste }

---@param event luamino.InputEvent
---@return boolean
function Editor:event(event)
  if SHORTCUTS[event.shortcut] then
    SHORTCUTS[event.shortcut](self)
  elseif TRAVELS[event.shortcut] then
    TRAVELS[event.shortcut](self.draft)
  elseif event.x then
    if not self.canvas:point(event) and self.list:event(event) and event.type == "pointer" then
      self.is_on_board = false
    end
  elseif input.TABS[event.nav] or event.nav == "back" and self.is_on_board then
    self.is_on_board = not self.is_on_board
  elseif self.is_on_board then
    return self.canvas:key(event)
  else
    return self.list:event(event)
  end
  return true
end

---@private
---@return luamino.KeyHint[]
function Editor:hints()
  return {
    self.is_on_board and { "Space", strings.get("editor.paint"), button = "A" } or { "vertical" },
    self.is_on_board and { "pages", strings.get("editor.brush") } or { "horizontal" },
    { "Ctrl Z", strings.get("settings.shortcut_undo"), button = "X" },
    { "back" },
  }
end

---@param w number
---@param h number
function Editor:draw(w, h)
  local area = page.draw(strings.get("editor.title"), self:hints(), w, h)
  local side, x = area.w, area.x
  local height, room =
    math.min(self.list:height(), area.h - 44), { x = area.x, y = area.y, w = area.w }
  if area.h > 1.4 * area.w then
    room.h = area.h - height - 64
    area.y, area.h = area.y + room.h + 20, area.h - room.h - 20
  else
    side = math.min(440, area.w * 0.56)
    x, room.w, room.h = area.x + area.w - side, area.w - side - 20, area.h
  end
  local is_on_page = self.draft.cells == self.page_cells and not self.draft.is_edited
  self.canvas.piece = is_on_page and self.pages[self.page].piece or nil
  self.canvas:draw(room, self.is_on_board)
  self.list.active = not self.is_on_board
  self.list:draw({ x = x, y = area.y, w = side, h = height })
  local comment = (self.pages[self.page] or {}).comment or ""
  local note = self.problem or not comment:find("^#Q=") and comment ~= "" and comment
  local style = { size = 14, color = self.problem and "danger" or "muted", width = side - 28 }
  local lines = math.floor((area.h - height - 4) / paint.leading(style))
  paint.paragraph(note or strings.get("editor.help"), x + 14, area.y + height + 4, style, lines)
end

return { new = Editor.new }
