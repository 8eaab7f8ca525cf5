--- Gives luamino.exe another icon. The program is built with an unused resource as large as a
--- picture may be (packaging/windows/icon.rc), so nothing in the file has to move. The offsets are
--- those of Microsoft's "PE Format".
local manifest = require("host.mods.manifest")

local ICON, RAW_DATA, ICON_GROUP = 3, 10, 14
local IS_DIRECTORY = 0x80000000

--- Where a resource is described and where its bytes are, as offsets in the file.
---@alias luamino.PeResource { entry: integer, address: integer, offset: integer, size: integer }

--- The first resource of a type. It raises an error if there is none.
---@param program string
---@param kind integer
---@return luamino.PeResource
local function find_resource(program, kind)
  local function read(format, offset)
    return (("<" .. format):unpack(program, offset + 1))
  end
  local header = read("I4", 0x3c)
  local section = header + 24 + read("I2", header + 20)
  while read("c8", section) ~= ".rsrc\0\0\0" do
    section = section + 40
  end
  local section_address, top = read("I4", section + 12), read("I4", section + 20)
  for i = 0, read("I2", top + 12) + read("I2", top + 14) - 1 do
    if read("I4", top + 16 + 8 * i) == kind then
      local names = top + (read("I4", top + 20 + 8 * i) ~ IS_DIRECTORY)
      local languages = top + (read("I4", names + 20) ~ IS_DIRECTORY)
      local entry = top + read("I4", languages + 20)
      local address, size = read("I4", entry), read("I4", entry + 4)
      return {
        entry = entry,
        address = address,
        offset = address - section_address + top,
        size = size,
      }
    end
  end
  error("no such resource")
end

---@param program string
---@param picture string
---@return string
local function with_icon(program, picture)
  local icon, room = find_resource(program, ICON), find_resource(program, RAW_DATA)
  local group = find_resource(program, ICON_GROUP)
  assert(#picture <= room.size)
  local function overwrite(offset, bytes)
    assert(offset >= 0 and offset + #bytes <= #program)
    program = program:sub(1, offset) .. bytes .. program:sub(offset + #bytes + 1)
  end
  -- A side of 0 stands for 256 or more. The group is left with one icon, whose number is 1.
  local side = math.min(manifest.picture_size(picture) or 0, 256) % 256
  local listing = ("<I2I2I2 BBBB I2I2 I4 I2"):pack(0, 1, 1, side, side, 0, 0, 1, 32, #picture, 1)
  overwrite(room.offset, picture)
  overwrite(icon.entry, ("<I4I4"):pack(room.address, #picture))
  overwrite(group.offset, listing)
  overwrite(group.entry + 4, ("<I4"):pack(#listing))
  return program
end

---@param program string
---@param picture string a square PNG image
---@return string? program
---@return string? cause
return function(program, picture)
  local ok, changed = pcall(with_icon, program, picture)
  if ok then return changed end
  return nil, "it is damaged, or is not Luamino's program for Windows"
end
