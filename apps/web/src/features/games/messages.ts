import { defineMessages } from '../../base/i18n/messages.ts';

// biome-ignore format: one message a line
export const t = defineMessages({
  empty: { en: 'Finished games and your studies are kept here.', hans: '下完的棋局和你的研究都会保存在这里。', hant: '下完的棋局和你的研究都會保存在這裡。', vi: 'Các ván đã xong và bài nghiên cứu của bạn được lưu ở đây.' },
  study: { en: 'Study', hans: '研究', hant: '研究', vi: 'Nghiên cứu' },
  deleted: { en: 'Deleted', hans: '已删除', hant: '已刪除', vi: 'Đã xóa' },
  restore: { en: 'Undo', hans: '撤销', hant: '復原', vi: 'Hoàn tác' },
});
