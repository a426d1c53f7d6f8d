import { defineMessages } from '../../base/i18n/messages.ts';

// biome-ignore format: one message a line
export const t = defineMessages({
  search: { en: 'Search by player, event or date', hans: '按棋手、赛事或日期搜索', hant: '依棋手、賽事或日期搜尋', vi: 'Tìm theo kỳ thủ, giải hoặc ngày' },
  more: { en: 'Show more ({count} left)', hans: '显示更多（还有 {count} 局）', hant: '顯示更多（還有 {count} 局）', vi: 'Xem thêm (còn {count})' },
  noMatch: { en: 'No game matches.', hans: '没有符合的棋局。', hant: '沒有符合的棋局。', vi: 'Không có ván nào khớp.' },
  untitled: { en: 'Untitled', hans: '未命名', hant: '未命名', vi: 'Chưa đặt tên' },
  moveCount: { en: '{count} move(s)', hans: '{count} 回合', hant: '{count} 回合', vi: '{count} nước' },
  study: { en: 'Study', hans: '研究', hant: '研究', vi: 'Nghiên cứu' },
  studyOf: { en: 'Study: {game}', hans: '研究：{game}', hant: '研究：{game}', vi: 'Nghiên cứu: {game}' },
  unsaved: { en: 'Not saved yet', hans: '尚未保存', hant: '尚未儲存', vi: 'Chưa lưu được' },
});
