--- Takes the position of a game or a replay to the clipboard as a fumen, or to the editor.
local dialogs = require("ui.screens.play.dialogs")
local fumen = require("host.fumen")
local to_fumen = require("host.replay.to_fumen")
local sharing = require("ui.widgets.sharing")
local shortcuts = require("ui.screens.play.shortcuts")

---@class luamino.PositionFeature
---@field play luamino.Play
local Position = {}
Position.__index = Position

local SHORTCUTS = { copy = true, copy_game = true, edit = true }

---@param play luamino.Play
---@return luamino.PositionFeature?
function Position.new(play)
  return not play.game.online and setmetatable({ play = play }, Position) or nil
end

function Position:copy()
  sharing.copy(self.play.app, { fumen.page(to_fumen.situation(self.play.session)) })
end

function Position:copy_game()
  local play = self.play
  sharing.copy(play.app, to_fumen.of_game(play.flags.replay or play.game.saving.recorder:so_far()))
end

function Position:edit()
  local session = self.play.session
  self.play.app:push("editor", { setup = session.setup, situation = to_fumen.situation(session) })
end

---@param event luamino.InputEvent
---@return boolean
function Position:event(event)
  local play, method = self.play, shortcuts.pressed(self.play, event)
  if not SHORTCUTS[method] or event.repeated or play.state == "failed" then return false end
  play.app:try(self[method], self)
  return true
end

---@param rows luamino.Row[]
function Position:pause_rows(rows)
  for order, name in ipairs({ "edit", "copy" }) do
    local row = dialogs.add_button(rows, "editor." .. name, 30 + order, self[name], self)
    row.shortcut = shortcuts.label(self.play, name)
  end
end

--- Before the replay viewer, which takes every event.
return { new = Position.new, order = 7 }
