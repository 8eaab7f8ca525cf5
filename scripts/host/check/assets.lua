--- Decodes a mod's images and sounds, in a build that can show and play them.
local library = require("host.library")
local mods = require("host.mods")
local place = require("host.check.place")

local assets = {}

---@alias luamino.AssetRole "image"|"effect"|"music"

local ROLES = { png = "image", wav = "music", ogg = "music" }

---@param bytes string
---@param role luamino.AssetRole
---@return string? problem
local function decode(bytes, role)
  local module = role == "image" and "luamino.draw" or "luamino.audio"
  if not package.preload[module] then return nil end
  if role == "image" then return select(2, require(module).load_image(bytes)) end
  local audio = require(module)
  local sound, cause = audio.decode(bytes)
  if not sound then return cause end
  local frames, rate = sound:format()
  sound:free()
  if role == "effect" and frames > audio.MAX_EFFECT_SECONDS * rate then
    return ("an effect may last at most %d seconds"):format(audio.MAX_EFFECT_SECONDS)
  end
end

--- What is wrong with an asset, if anything.
---@param handle string
---@param role? luamino.AssetRole by default, what its name suggests
---@return string?
function assets.problem(handle, role)
  role = role or ROLES[(handle:match("%.(%a+)$") or ""):lower()]
  if not role then return nil end
  local bytes, cause = mods.asset(handle)
  if not mods.split(handle) then cause = ('write asset("%s")'):format(handle) end
  if bytes then cause = decode(bytes, role) end
  return cause and ("%s: %s"):format(mods.show(handle), cause)
end

--- Checks that each file of a theme is what its field needs.
---@param script string
---@param report luamino.Report
function assets.check_theme(script, report)
  local ok, theme = report:try(library.load, "theme", "@" .. script)
  if not ok then return end
  local function check(handle, role, ...)
    local problem = handle and assets.problem(handle, role)
    -- A file that is not what its name says has been reported where `asset` names it.
    if problem and (problem ~= assets.problem(handle) or not mods.split(handle)) then
      local field = table.concat({ ... }, ".")
      report:add(("%s: %s: %s"):format(place(script, { ... }), field, problem))
    end
  end
  check(theme.skin, "image", "skin")
  check(theme.music, "music", "music")
  for name, handle in pairs(theme.sounds or {}) do
    check(handle, "effect", "sounds", name)
  end
end

return assets
