import { defineMessages } from '../../base/i18n/messages.ts';

// biome-ignore format: one message a line
export const t = defineMessages({
  empty: { en: 'Your games and studies are kept here.', hans: '你的棋局和研究都会保存在这里。', hant: '你的棋局和研究都會保存在這裡。', vi: 'Các ván cờ và bài nghiên cứu của bạn được lưu ở đây.' },
  deleted: { en: 'Deleted', hans: '已删除', hant: '已刪除', vi: 'Đã xóa' },
  unfinished: { en: 'Unfinished', hans: '未下完', hant: '未下完', vi: 'Chưa xong' },
  resume: { en: 'Resume', hans: '接着下', hant: '接著下', vi: 'Chơi tiếp' },
  yourStudy: { en: 'Your study of this game', hans: '这盘棋的研究', hant: '這盤棋的研究', vi: 'Bài nghiên cứu về ván này' },
  deleteStudy: { en: 'Delete the study', hans: '删除研究', hant: '刪除研究', vi: 'Xóa bài nghiên cứu' },
  recentlyDeleted: { en: 'Just deleted ({count})', hans: '刚刚删除的（{count}）', hant: '剛剛刪除的（{count}）', vi: 'Vừa xóa ({count})' },
  untilClosed: { en: 'These can be restored until you close or reload the page.', hans: '关闭或刷新页面之前，都可以恢复。', hant: '關閉或重新整理頁面之前，都可以還原。', vi: 'Có thể khôi phục cho đến khi bạn đóng hoặc tải lại trang.' },
  restore: { en: 'Restore', hans: '恢复', hant: '還原', vi: 'Khôi phục' },
  unread: { en: "The browser's storage could not be read, so games may be missing here.", hans: '无法读取浏览器存储，这里的棋局可能不全。', hant: '無法讀取瀏覽器儲存空間，這裡的棋局可能不全。', vi: 'Không đọc được bộ nhớ trình duyệt, nên danh sách này có thể thiếu ván cờ.' },
});
