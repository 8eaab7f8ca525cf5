--- Hands games to others: as a replay file, or as a fumen on the clipboard.
local background = require("host.base.background")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local fumen = require("host.fumen")
local replays = require("host.replay")
local strings = require("ui.text.strings")
local window = require("luamino.window")

local sharing = {}

--- Named by the mode, the time and the seed, so that one game has one file.
---@param replay luamino.Replay
---@return string path
local function write(replay)
  local folder = folders.data .. "/replays"
  fault.check(folder, files.make_folder(folder))
  local mode = replay.about.id:sub(1, 60):gsub("[^%w_]", "-")
  local stamp = os.date("%Y-%m-%d-%H%M%S", replay.played_at)
  local path = ("%s/%s-%s-%d.replay"):format(folder, stamp, mode, replay.setup.seed)
  replays.write(path, replay)
  return path
end

---@param app luamino.App
---@param replay luamino.Replay
function sharing.export(app, replay)
  local copied = replays.copy(replay)
  background.add(function()
    local ok, path = app:try(write, copied)
    if ok then app:toast(strings.get("common.saved", { path = path })) end
  end)
end

---@param app luamino.App
---@param pages luamino.FumenPage[]
function sharing.copy(app, pages)
  local ok, text = app:try(fumen.encode, pages)
  if not ok then return end
  window.set_clipboard(text)
  app:toast(
    strings.get(#pages == 1 and "editor.copied" or "editor.copied_game", { pages = #pages })
  )
end

--- Gives `receive` the pages of the fumen on the clipboard. Says why if there are none.
---@param app luamino.App
---@param receive fun(pages: luamino.FumenPage[])
function sharing.paste(app, receive)
  app.features.named.clipboard:read(function(text)
    if not fumen.is_in(text:sub(1, fumen.MAX_BYTES)) then
      return app:warn(strings.get("editor.no_fumen"))
    end
    local ok, pages = app:try(fumen.decode, text)
    if ok then receive(pages) end
  end)
end

return sharing
