--- Puts the browser of a mode's stages, such as its puzzles, on its card in the menu.
local Session = require("host.game.session")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local new_game = require("host.play.new_game")
local progress = require("host.records.progress")
local records = require("host.records")
local stages = require("host.play.stages")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.MenuStagesFeature
---@field app luamino.App
local Stages = {}
Stages.__index = Stages

---@param app luamino.App
---@return luamino.MenuStagesFeature
function Stages.new(app)
  return setmetatable({ app = app }, Stages)
end

--- Only a game knows its stages, so this starts one.
---@param setup luamino.Setup
---@return luamino.Stages?
local function stages_of(setup)
  local session <close> = Session.new(setup, { events = true })
  for _, event in ipairs(session:events()) do
    local offered = stages.read(event)
    if offered then return offered end
  end
end

---@private
---@param info luamino.Info
function Stages:browse(info)
  local app = self.app
  local setup = app:find("menu"):current_card():setup(new_game.seed())
  local offered = stages_of(copy(setup, { progress = records.progress(info) }))
  if not offered then return end
  app:push("stages", offered, info, function(number)
    setup.options[offered.option] = number
    app:try(app.push, app, "play", setup, {})
  end)
end

--- A mode that saves nothing is not asked, so that its card costs no second game.
---@param rows luamino.Row[]
---@param session luamino.Session
function Stages:mode_rows(rows, session)
  if not progress.ledger(session.info) then return end
  local ok, offered = fault.catch(stages_of, session.setup)
  if not (ok and offered) then return end
  local function run()
    self.app:try(self.browse, self, session.info)
  end
  table.insert(
    rows,
    widgets.button({ label = strings.get("stages.browse"), run = run, opens = true })
  )
end

return Stages
