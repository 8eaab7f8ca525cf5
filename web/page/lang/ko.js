/** @type {typeof import("./en.js").default} */
const words = {
  loading: "불러오는 중…",
  no_webgl:
    "Luamino에는 WebGL 2가 필요하지만 이 브라우저에서는 지원하지 않거나 꺼져 있습니다. 설정에서 하드웨어 가속을 켜거나 다른 브라우저를 사용해 보세요.",
  too_old:
    "Luamino에는 WebAssembly가 켜진 Chrome 111, Firefox 119, Safari 16.4 이상의 브라우저가 필요합니다.",
  not_loaded: "게임을 불러오지 못했습니다.",
  closed: "게임을 종료했습니다.",
  failed: "게임이 중단되었습니다.",
  lost_graphics:
    "브라우저가 게임의 그래픽을 중단했습니다. 다시 시작하면 메뉴에서 하던 게임을 이어 할 수 있습니다.",
  start_again: "다시 시작",
  close: "닫기",
  no_storage:
    "이 브라우저에서는 데이터를 저장할 수 없어 페이지를 닫으면 설정과 기록이 사라집니다. 보관하려면 '세이브 내보내기'를 선택하세요.",
  newer_saves:
    "세이브가 더 새로운 버전의 Luamino에서 만들어졌습니다. 이 페이지는 세이브를 그대로 두고 아무것도 저장하지 않습니다. 새로고침하여 새 버전을 여세요.",
  storage_failed:
    "브라우저의 저장 공간이 가득 찼거나 오류가 나서 최근 설정과 기록이 저장되지 않았습니다. 보관하려면 '세이브 내보내기'를 선택하세요.",
  no_clipboard: "브라우저가 클립보드 사용을 허용하지 않았습니다.",
  no_font: "글꼴을 불러오지 못해 일부 문자를 표시할 수 없습니다.",
  too_large: "{name}: 너무 커서 열 수 없습니다.",
  unreadable: "{name}: 읽을 수 없습니다.",
  bad_link:
    "링크의 파일을 가져오지 못했습니다. 다른 사이트에 있는 파일이라면 그 사이트가 읽기를 허용해야 합니다(CORS).",
  without_link: "링크 없이 플레이",
  more: "더 보기",
  back: "뒤로 또는 일시 정지",
  open: "모드나 리플레이 열기…",
  export_saves: "세이브 내보내기",
  import_saves: "세이브 가져오기…",
  full_screen: "전체 화면",
  type_text: "텍스트 입력",
  touch_controls: "터치 조작",
  bad_shared_mod: "링크의 모드를 열 수 없습니다.",
  edit_mod: "이 모드 편집",
  playground: "플레이그라운드",
  manual: "설명서(영어)",
  licences: "라이선스",
};

export default words;
