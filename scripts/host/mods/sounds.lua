--- The sound files of one theme or one game, decoded when first asked for. They are untrusted, so
--- each is limited in size, and all together in memory.
local audio = require("luamino.audio")

local MEGABYTE = 1024 * 1024
local MAX_FILE, MAX_MEMORY, MAX_FILES = 8 * MEGABYTE, 16 * MEGABYTE, 256

---@alias luamino.AssetReader fun(asset: string): string?, string? its bytes, or nil and the cause

---@class luamino.SoundBank
---@field private read luamino.AssetReader
---@field private warn fun(message: string)
---@field private sounds table<string, luamino.Sound|false> by role and asset
---@field private files integer
---@field private memory integer
local SoundBank = {}
SoundBank.__index = SoundBank

---@param read luamino.AssetReader
---@param warn fun(message: string) told once of each file that cannot be played
---@return luamino.SoundBank
function SoundBank.new(read, warn)
  return setmetatable({ read = read, warn = warn, sounds = {}, files = 0, memory = 0 }, SoundBank)
end

---@private
---@param asset string
---@param role "effect"|"music"
---@return luamino.Sound?
---@return string? cause
function SoundBank:load(asset, role)
  if self.files == MAX_FILES then return nil, ("the limit is %d sound files"):format(MAX_FILES) end
  local bytes, cause = self.read(asset)
  if not bytes then return nil, cause or "there is no such file" end
  if #bytes > MAX_FILE then
    return nil, ("it is over the limit of %d MB"):format(MAX_FILE // MEGABYTE)
  end
  local sound
  sound, cause = audio.decode(bytes)
  if not sound then return nil, cause end
  local frames, rate, channels = sound:format()
  if role == "effect" and frames > audio.MAX_EFFECT_SECONDS * rate then
    sound:free()
    return nil, ("an effect may last at most %d seconds"):format(audio.MAX_EFFECT_SECONDS)
  end
  local memory = self.memory + #bytes + (role == "effect" and frames * channels * 2 or 0)
  if memory > MAX_MEMORY then
    sound:free()
    return nil, ("the sounds are over the limit of %d MB in all"):format(MAX_MEMORY // MEGABYTE)
  end
  self.memory = memory
  return sound
end

---@param asset string
---@param role "effect"|"music"
---@return luamino.Sound?
---@return string? cause only the first time
function SoundBank:get(asset, role)
  local key, cause = role .. asset, nil
  if self.sounds[key] == nil and self.files <= MAX_FILES then
    local sound
    sound, cause = self:load(asset, role)
    if not sound then self.warn(("%s: %s"):format(asset, cause)) end
    self.sounds[key], self.files = sound or false, self.files + 1
  end
  return self.sounds[key] or nil, cause
end

---@param sound luamino.Sound?
---@return boolean
function SoundBank:holds(sound)
  for _, own in pairs(self.sounds) do
    if own == sound then return true end
  end
  return false
end

--- Stops its sounds and releases them.
function SoundBank:free()
  for _, sound in pairs(self.sounds) do
    if sound then sound:free() end
  end
  self.sounds, self.files, self.memory = {}, 0, 0
end

return SoundBank
