import { defineMessages } from './messages.ts';

// biome-ignore format: one message a line
export const common = defineMessages({
  appName: { en: 'Xiangqi', hans: '中国象棋', hant: '中國象棋', vi: 'Cờ tướng' },
  play: { en: 'Play', hans: '对弈', hant: '對弈', vi: 'Chơi' },
  online: { en: 'Online', hans: '联机', hant: '連線', vi: 'Trực tuyến' },
  analysis: { en: 'Analysis', hans: '分析', hant: '分析', vi: 'Phân tích' },
  library: { en: 'Games', hans: '棋谱', hant: '棋譜', vi: 'Ván cờ' },
  guide: { en: 'Guide', hans: '规则', hant: '規則', vi: 'Luật chơi' },
  settings: { en: 'Settings', hans: '设置', hant: '設定', vi: 'Cài đặt' },
  close: { en: 'Close', hans: '关闭', hant: '關閉', vi: 'Đóng' },
  cancel: { en: 'Cancel', hans: '取消', hant: '取消', vi: 'Hủy' },
  delete: { en: 'Delete', hans: '删除', hant: '刪除', vi: 'Xóa' },
  copied: { en: 'Copied', hans: '已复制', hant: '已複製', vi: 'Đã sao chép' },
  copyFailed: { en: 'Could not copy. Select the text and copy it yourself.', hans: '复制失败，请选中文字后手动复制。', hant: '複製失敗，請選取文字後手動複製。', vi: 'Không sao chép được. Hãy chọn văn bản rồi tự sao chép.' },
  loading: { en: 'Loading…', hans: '加载中…', hant: '載入中…', vi: 'Đang tải…' },
  red: { en: 'Red', hans: '红方', hant: '紅方', vi: 'Đỏ' },
  black: { en: 'Black', hans: '黑方', hant: '黑方', vi: 'Đen' },
  random: { en: 'Random', hans: '随机', hant: '隨機', vi: 'Ngẫu nhiên' },
  you: { en: 'You', hans: '你', hant: '你', vi: 'Bạn' },
  flip: { en: 'Flip', hans: '翻转', hant: '翻轉', vi: 'Xoay' },
  resign: { en: 'Resign', hans: '认输', hant: '認輸', vi: 'Xin thua' },
  retry: { en: 'Try again', hans: '重试', hant: '重試', vi: 'Thử lại' },
  notWhilePlaying: { en: 'Hints and analysis wait until your online game is over.', hans: '联机对局结束前，不能使用提示和分析。', hant: '連線對局結束前，不能使用提示和分析。', vi: 'Gợi ý và phân tích chỉ dùng được sau khi ván trực tuyến kết thúc.' },
  backToGame: { en: 'Back to the game', hans: '回到对局', hant: '回到對局', vi: 'Về ván cờ' },
  rematch: { en: 'Rematch', hans: '再来一局', hant: '再來一局', vi: 'Đấu lại' },
  analyse: { en: 'Analyse', hans: '复盘', hant: '覆盤', vi: 'Phân tích' },
});
