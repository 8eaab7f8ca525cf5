--- Text from users: reading it as they save it, and showing it without harm.
local fault = require("host.base.fault")
local files = require("luamino.files")
local unicode = require("luamino.unicode")

local text = {}

local UTF16_MARKS = { ["\xff\xfe"] = true, ["\xfe\xff"] = true }

--- Reads a file of at most `limit` bytes. A pipe will do.
---@param path string
---@param limit integer
---@return string? bytes
---@return string? cause
function text.read_bytes(path, limit)
  local info, cause = files.info(path)
  if not info then return nil, cause end
  if info.type == "folder" then return nil, "it is a folder, not a file" end
  local file, message = io.open(path, "rb")
  if not file then return nil, tostring(message):sub(#path + 3) end
  local bytes = ""
  if info.size <= limit then
    -- Asking for the limit would allocate that much. Only a pipe's size is unknown.
    bytes, cause = file:read((info.type == "file" and info.size or limit) + 1)
  end
  file:close()
  if cause then return nil, cause end
  if math.max(info.size, #(bytes or "")) > limit then
    return nil, ("it is over the limit of %d KB"):format(limit // 1024)
  end
  return bytes or ""
end

--- Turns a saved file into UTF-8 with no byte-order mark and "\n" between lines.
---@param bytes string
---@return string? text
---@return string? cause
function text.decode(bytes)
  if UTF16_MARKS[bytes:sub(1, 2)] then
    local converted = unicode.from_utf16(bytes)
    if not converted then
      return nil, "it starts as UTF-16 but is damaged; save it again as UTF-8"
    end
    bytes = converted
  end
  if bytes:sub(1, 3) == "\xef\xbb\xbf" then bytes = bytes:sub(4) end
  if bytes:sub(-1) == "\26" then bytes = bytes:sub(1, -2) end
  if bytes:find("\r", 1, true) then bytes = bytes:gsub("\r\r?\n", "\n"):gsub("\r", "\n") end
  return bytes
end

--- Reads and decodes a text file, or raises a usage fault that names it.
---@param path string
---@param limit integer in bytes
---@return string
function text.read(path, limit)
  return fault.check(path, text.decode(fault.check(path, text.read_bytes(path, limit))))
end

--- As `read`, for all of standard input.
---@param limit integer in bytes
---@return string
function text.read_input(limit)
  local bytes = io.stdin:read(limit + 1) or ""
  if #bytes > limit then fault.usage("standard input is over the limit of %d KB", limit // 1024) end
  return fault.check("standard input", text.decode(bytes))
end

--- Walks the decoded lines of a stream, each as soon as it ends. Of a line over the limit it gives
--- one byte too many, at once, and skips the rest. UTF-16 is read to the end first, as it comes
--- from files alone.
---@param stream file*
---@param limit integer in bytes
---@return fun(): string?
function text.stream_lines(stream, limit)
  local next_line, is_cut, is_after_cr
  return function()
    local line = next_line and next_line()
    if line then return line end
    local bytes, was_cut
    repeat
      bytes, was_cut = files.read_line(stream, limit + 1), is_cut
      if not bytes then return nil end
      local ends_crlf = is_after_cr and bytes == "\n"
      is_cut, is_after_cr = not bytes:find("[\r\n]", -1), bytes:sub(-1) == "\r"
    until not (was_cut or ends_crlf)
    if UTF16_MARKS[bytes:sub(1, 2)] then
      bytes = bytes .. stream:read("a")
    elseif is_cut and #bytes > limit then
      return bytes
    end
    next_line = fault.check("the input", text.decode(bytes)):gsub("\n$", ""):gmatch("[^\n]*")
    return next_line()
  end
end

--- Takes the space from both ends, with the no-break, wide and zero-width spaces of pasted text.
---@param line string
---@return string
function text.trim(line)
  if line:find("[\x80-\xff]") then
    line = line:gsub("\u{a0}", " "):gsub("\u{3000}", " "):gsub("\u{200b}", ""):gsub("\u{feff}", "")
  end
  local first = line:find("%S")
  return first and line:match(".*%S", first) or ""
end

--- Walks the lines of decoded text that are not blank, giving each one's number and trimmed text.
---@param contents string
---@return fun(): integer?, string
function text.lines(contents)
  local next_line, number = contents:gmatch("[^\n]*"), 0
  return function()
    for line in next_line do
      number = number + 1
      local trimmed = text.trim(line)
      if trimmed ~= "" then return number, trimmed end
    end
    return nil, ""
  end
end

--- Replaces what is not UTF-8 by U+FFFD.
---@param bytes string
---@return string
function text.valid(bytes)
  local parts, from = {}, 1
  while true do
    local _, bad = utf8.len(bytes, from)
    if not bad then return table.concat(parts) .. bytes:sub(from) end
    parts[#parts + 1] = bytes:sub(from, bad - 1) .. "\u{fffd}"
    from = bad + 1
  end
end

--- Makes text safe for a terminal: no control characters but tabs and line ends.
---@param bytes string
---@return string
function text.printable(bytes)
  return (
    text.valid(bytes):gsub("[\0-\8\11-\31\127]", "\u{fffd}"):gsub("\xc2[\x80-\x9f]", "\u{fffd}")
  )
end

--- The number of the line that a byte of some text is on.
---@param contents string
---@param at integer
---@return integer
function text.line_at(contents, at)
  return select(2, contents:sub(1, at):gsub("\n", "")) + 1
end

--- As "no games", "1 game" or "2 games".
---@param number integer
---@param noun string
---@return string
function text.counted(number, noun)
  return ("%s %s%s"):format(number == 0 and "no" or number, noun, number == 1 and "" or "s")
end

--- Writes a line to standard error.
---@param message string
function text.warn(message)
  io.stderr:write(text.printable(message), "\n")
end

return text
