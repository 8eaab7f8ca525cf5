--- Loads a mod's images and sounds as the window does, in a build that has one.
local catalog = require("host.catalog")
local fault = require("host.base.fault")
local mods = require("host.mods")
local music = require("host.music")
local place = require("host.check.place")
local sorted_keys = require("host.base.sorted_keys")
local sound_names = require("engine.util.sound_names")

local assets = {}

---@alias luamino.AssetRole "image"|"effect"|"music"

local ROLES = { png = "image", wav = "music", ogg = "music", lua = "music" }
local HAS_WINDOW = package.preload["luamino.draw"] ~= nil

---@param handle string
---@return string? bytes
---@return string? cause
local function read(handle)
  if not mods.split(handle) then return nil, ('write asset("%s")'):format(handle) end
  return mods.asset(handle)
end

--- The assets of one game, screen or theme, which share their limits.
---@class luamino.AssetTrial
---@field private script string?
---@field private report luamino.Report?
---@field private used table<string, true> by role and handle
---@field private image_of (fun(handle: string): luamino.Image)?
---@field private sounds luamino.SoundBank?
local Trial = {}
Trial.__index = Trial

---@param script? string to blame, for `use`
---@param report? luamino.Report
---@return luamino.AssetTrial
function assets.trial(script, report)
  return setmetatable({ script = script, report = report, used = {} }, Trial)
end

--- Loads an asset, and says what is wrong with it, if anything.
---@param handle string
---@param role luamino.AssetRole
---@return string?
function Trial:problem(handle, role)
  local cause
  for _, name in ipairs(role == "effect" and sound_names or {}) do
    if name == handle then return nil end
  end
  if role == "music" and not music.is_recording(handle) then
    local ok, problem = fault.catch(function()
      music.write(music.read(handle))
    end)
    return not ok and problem.message or nil
  elseif not HAS_WINDOW then
    cause = select(2, read(handle))
  elseif role == "image" then
    self.image_of = self.image_of or require("host.mods.images")(read)
    local ok, problem = fault.catch(self.image_of, handle)
    return not ok and problem.message or nil
  else
    self.sounds = self.sounds or require("host.mods.sounds").new(read, function() end)
    cause = select(2, self.sounds:get(handle, role --[[@as "effect"|"music"]]))
  end
  return cause and ("%s: %s"):format(mods.show(handle), cause)
end

---@param report luamino.Report
---@param handle string
---@return boolean
local function is_reported(report, handle)
  for _, finding in ipairs(report.findings) do
    if finding.message:find(" " .. mods.show(handle) .. ": ", 1, true) then return true end
  end
  return false
end

--- Loads an asset that a script has used, and reports its problem.
---@param handle any nothing happens unless it is text
---@param role luamino.AssetRole
function Trial:use(handle, role)
  if type(handle) ~= "string" or self.used[role .. handle] then return end
  self.used[role .. handle] = true
  local problem, report = self:problem(handle, role), assert(self.report)
  if problem and not is_reported(report, handle) then
    local script = self.script or ""
    local is_setting = role == "music" and script ~= "" and script ~= handle
    local at = is_setting and place(script, { "music" }) or mods.show(script)
    report:add(("%s: %s"):format(at, problem))
  end
end

function Trial:close()
  if self.sounds then self.sounds:free() end
  -- Lua does not know how large an image is, and would be in no hurry.
  if self.image_of then
    self.image_of = nil
    collectgarbage()
  end
end

Trial.__close = Trial.close

--- What is wrong with an asset whose use is not known, if anything.
---@param handle string
---@return string?
function assets.problem(handle)
  local trial <close> = assets.trial()
  local role = ROLES[(handle:match("%.(%a+)$") or ""):lower()]
  if role then return trial:problem(handle, role) end
  if not (trial:problem(handle, "image") and trial:problem(handle, "music")) then return nil end
  local cause = select(2, read(handle)) or "it is not a PNG image, or a WAV or Ogg Vorbis sound"
  return ("%s: %s"):format(mods.show(handle), cause)
end

--- Checks every asset that a game's scripts have named, as by a name that they worked out.
---@param sources luamino.Sources
---@param report luamino.Report
function assets.check_named(sources, report)
  for _, key in ipairs(sorted_keys(sources.answers)) do
    local handle = key:find("^asset\0") and sources.answers[key][1] --[[@as string]]
    local problem = handle and not is_reported(report, handle) and assets.problem(handle)
    if problem then report:add(("%s: %s"):format(mods.show(key:match("[^\0]*$")), problem)) end
  end
end

--- Checks that each file of a theme is what its field needs.
---@param script string
---@param report luamino.Report
function assets.check_theme(script, report)
  local ok, theme = report:try(catalog.load, "theme", "@" .. script)
  if not ok then return end
  local trial <close> = assets.trial()
  local function check(handle, role, ...)
    local problem = handle and trial:problem(handle, role)
    if problem and not is_reported(report, handle) then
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
