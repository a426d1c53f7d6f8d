import { defineMessages } from '../i18n/messages.ts';

// biome-ignore format: one message a line
export const t = defineMessages({
  empty: { en: 'Finished games and your studies are kept here.', hans: '下完的棋局和你的研究都会保存在这里。', hant: '下完的棋局和你的研究都會保存在這裡。', vi: 'Các ván đã xong và bài nghiên cứu của bạn được lưu ở đây.' },
  search: { en: 'Search by player, event or date', hans: '按棋手、赛事或日期搜索', hant: '依棋手、賽事或日期搜尋', vi: 'Tìm theo kỳ thủ, giải hoặc ngày' },
  more: { en: 'Show more ({count} left)', hans: '显示更多（还有 {count} 局）', hant: '顯示更多（還有 {count} 局）', vi: 'Xem thêm (còn {count})' },
  noMatch: { en: 'No game matches.', hans: '没有符合的棋局。', hant: '沒有符合的棋局。', vi: 'Không có ván nào khớp.' },
  untitled: { en: 'Untitled', hans: '未命名', hant: '未命名', vi: 'Chưa đặt tên' },
  moveCount: { en: '{count} moves', hans: '{count} 回合', hant: '{count} 回合', vi: '{count} nước' },
  study: { en: 'Study', hans: '研究', hant: '研究', vi: 'Nghiên cứu' },
  deleted: { en: 'Deleted', hans: '已删除', hant: '已刪除', vi: 'Đã xóa' },
  restore: { en: 'Undo', hans: '撤销', hant: '復原', vi: 'Hoàn tác' },
});
