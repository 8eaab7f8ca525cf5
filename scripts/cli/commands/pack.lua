local check = require("host.check")
local manifest = require("host.mods.manifest")
local pack = require("host.export.pack")
local shell = require("host.base.shell")
local text = require("host.base.text")

---@param path string
---@param effort integer?
---@return boolean is_sound
local function verify(path, effort)
  local report = check.run({ path }, effort or 1)
  if report.status ~= 0 or effort ~= 0 then report:print() end
  return report.status == 0
end

---@param line string
local function say(line)
  print((text.printable(line):gsub("%s", " ")))
end

---@type luamino.Command
return {
  summary = "checks a mod's folder, and writes the zip file to share",
  usage = "FOLDER [FILE]",
  operands = { 1, 2 },
  run = function(operands)
    local folder = shell.with_slashes(operands[1]):gsub("(.)/+$", "%1")
    local packed = pack.run(folder, operands[2] and shell.with_slashes(operands[2]), verify)
    if not packed then return 1 end
    for _, path in ipairs(packed.left_out) do
      say("Left out " .. path)
    end
    local about, size = packed.about, (packed.bytes + 1023) // 1024
    say(("Wrote %s: %s, %d KB."):format(packed.path, text.counted(packed.files, "file"), size))
    if about.title then
      local version, author =
        about.version and " " .. about.version, about.author and ", by " .. about.author
      say(("Players will see it as %s%s%s."):format(about.title, version or "", author or ""))
    else
      say(("To give it a title, an author and a picture, add a file %s."):format(manifest.NAME))
    end
  end,
}
