--- Asks whether to race a replay's ghost with the same pieces or with new ones, and starts that.
local Ghost = require("host.play.ghost")
local fault = require("host.base.fault")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

local HELP_HEIGHT = 52

---@param app luamino.App
---@param replay luamino.Replay
---@return luamino.Screen
local function new(app, replay)
  if replay.setup.match then fault.usage("%s", strings.get("ghost.no_match")) end
  local screen, rows = { overlay = true }, {}
  for index, key in ipairs({ "ghost.same_pieces", "ghost.new_pieces" }) do
    local function start()
      local setup, flags = Ghost.race(replay, index == 1)
      flags.exit_label = "common.back"
      app:try(app.replace, app, "play", setup, flags)
    end
    rows[index] = widgets.button({ label = strings.get(key), help = key .. "_help", run = start })
  end
  local list = widgets.list(app, rows)
  function screen:event(event)
    return list:event(event)
  end
  function screen:draw(w, h)
    local box = page.dialog(440, 56 + list:height() + HELP_HEIGHT, w, h)
    local title = { font = "heading", size = 26, width = box.w - 28 }
    paint.text(strings.get("ghost.title"), box.x + 14, box.y + 16, title)
    list:draw({ x = box.x, y = box.y + 56, w = box.w, h = list:height() })
    page.help(box.x, box.y + 68 + list:height(), box.w, strings.get(assert(list:focused()).help))
  end
  return screen
end

return { new = new }
