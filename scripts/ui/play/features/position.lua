--- Takes the position of a game or a replay to the clipboard as a fumen, or to the editor.
local fumen = require("host.fumen")
local pages = require("host.replay.pages")
local sharing = require("ui.replay.sharing")
local strings = require("ui.strings")
local widgets = require("ui.widgets")

---@class luamino.PositionFeature
---@field play luamino.Play
local Position = {}
Position.__index = Position

local SHORTCUTS = { ["ctrl+c"] = "copy", ["ctrl+shift+c"] = "copy_game", ["ctrl+e"] = "edit" }

---@param play luamino.Play
---@return luamino.PositionFeature
function Position.new(play)
  return setmetatable({ play = play }, Position)
end

function Position:copy()
  sharing.copy(self.play.app, { fumen.page(pages.situation(self.play.session)) })
end

function Position:copy_game()
  local play = self.play
  sharing.copy(play.app, pages.of_game(play.flags.replay or play.features.named.saving:replay()))
end

function Position:edit()
  local session = self.play.session
  self.play.app:push("editor", { setup = session.setup, situation = pages.situation(session) })
end

---@param event luamino.InputEvent
---@return boolean
function Position:event(event)
  local play, method = self.play, SHORTCUTS[event.shortcut]
  if not method or event.repeated or play.state == "failed" then return false end
  if play.state == "running" and not play.controls:is_shortcut(event) then return false end
  play.app:try(self[method], self)
  return true
end

---@param rows luamino.Row[]
function Position:pause_rows(rows)
  for order, row in ipairs({ { "edit", "Ctrl E" }, { "copy", "Ctrl C" } }) do
    local function run()
      self.play.app:try(self[row[1]], self)
    end
    local label = strings.get("editor." .. row[1])
    table.insert(
      rows,
      widgets.button({ label = label, shortcut = row[2], order = 30 + order, run = run })
    )
  end
end

--- Before the replay viewer, which takes every event.
return { new = Position.new, order = 7 }
