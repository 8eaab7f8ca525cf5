--- Answers to plain HTTP requests, and the files of the browser build.
local files = require("luamino.files")
local protocol = require("host.online.protocol")

local http = {}

---@class luamino.Page
---@field status integer
---@field type? string plain text if nil
---@field body? string
---@field path? string a file that is the body
---@field size? integer of that file
---@field tag? string its ETag
---@field location? string where a redirection leads

local STATUSES = {
  [200] = "OK",
  [302] = "Found",
  [304] = "Not Modified",
  [403] = "Forbidden",
  [404] = "Not Found",
  [405] = "Method Not Allowed",
  [429] = "Too Many Requests",
  [503] = "Service Unavailable",
}

local TYPES = {
  css = "text/css",
  gif = "image/gif",
  html = "text/html; charset=utf-8",
  ico = "image/x-icon",
  js = "text/javascript",
  json = "application/json",
  mjs = "text/javascript",
  png = "image/png",
  svg = "image/svg+xml",
  txt = "text/plain; charset=utf-8",
  wasm = "application/wasm",
  webmanifest = "application/manifest+json",
}

--- What `hub:respond` takes. The address of a page may hold a room's secret code, so it is passed
--- to nobody.
---@param page luamino.Page
---@param request luamino.HubRequest
---@return string bytes
---@return string? path
function http.encode(page, request)
  local is_unchanged = page.tag
    and request.if_none_match
    and request.if_none_match:find(page.tag, 1, true)
  local status = is_unchanged and 304 or page.status
  local lines = {
    ("HTTP/1.1 %d %s"):format(status, STATUSES[status]),
    "Content-Type: " .. (page.type or TYPES.txt),
    "Content-Length: " .. (page.size or #page.body),
    "Cache-Control: no-cache",
    "Connection: close",
    "Referrer-Policy: no-referrer",
    "X-Content-Type-Options: nosniff",
  }
  if page.tag then table.insert(lines, "ETag: " .. page.tag) end
  if page.location then table.insert(lines, "Location: " .. page.location) end
  if status == 405 then table.insert(lines, "Allow: GET, HEAD") end
  local head = table.concat(lines, "\r\n") .. "\r\n\r\n"
  if is_unchanged or request.method == "HEAD" then return head end
  return head .. (page.body or ""), page.path
end

--- Neither a hidden file nor a link that leads outside the folder is given out.
---@param folder string
---@param path string starts with a slash
---@return luamino.Page?
local function file_page(folder, path)
  if path:find("[^%w/_.+-]") or path:find("/%.") then return nil end
  local root, real = files.real_path(folder), files.real_path(folder .. path)
  local info = root and real and real:sub(1, #root + 1) == root .. "/" and files.info(real)
  if not info or info.type ~= "file" then return nil end
  local kind = TYPES[path:match("%.(%w+)$")] or "application/octet-stream"
  local tag = '"' .. info.stamp:gsub("%W", "-") .. '"'
  return { status = 200, type = kind, path = real, size = info.size, tag = tag }
end

--- A file of the site. The path of a room gives the site's page, whether or not there is such a
--- room.
---@param folder string?
---@param path string
---@return luamino.Page
function http.site(folder, path)
  if path:find("./$") then
    local index = folder and file_page(folder, path .. "index.html")
    if index then return index end
    -- The page names its files by relative addresses, which the slash would lead astray.
    local code = path:sub(2, -2)
    if protocol.is_code(code) then return { status = 302, location = "../" .. code, body = "" } end
  end
  local is_room = path == "/" or protocol.is_code(path:sub(2))
  local page = folder and (file_page(folder, path) or is_room and file_page(folder, "/index.html"))
  if page then return page end
  local body = is_room and "This server has no browser build. Open the link in Luamino.\n"
  return { status = 404, body = body or "There is no such page.\n" }
end

return http
