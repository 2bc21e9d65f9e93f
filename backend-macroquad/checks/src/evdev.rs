//! Lets a named pipe pass for an Xbox's gamepad, since a check may have no `/dev/uinput`. What is
//! written to it is read as events, and this answers the questions that a driver would.
#![allow(unsafe_code, reason = "it takes the place of a function of the C library")]

use std::ffi::{c_int, c_ulong};

const EV_KEY: u8 = 1;
const EV_ABS: u8 = 3;
const BTN_SOUTH: usize = 0x130;
const HAT: usize = 0x10;

/// What the request of this number in `linux/input.h` reads, before the zeros that follow it.
fn answer(request: u8) -> Vec<u8> {
    // Its value, its least and its most.
    let axis = |info: [i32; 3]| info.map(i32::to_ne_bytes).concat();
    match request {
        0x02 => [3, 0x045e].map(u16::to_ne_bytes).concat(),
        0x20 => bits(&[EV_KEY.into(), EV_ABS.into()]),
        _ if request == 0x20 + EV_KEY => bits(&Vec::from_iter(BTN_SOUTH..BTN_SOUTH + 15)),
        _ if request == 0x20 + EV_ABS => bits(&[0, 1, 2, 3, 4, 5, HAT, HAT + 1]),
        0x42 | 0x45 => axis([0, 0, 255]),
        0x40..=0x44 => axis([0, -32768, 32767]),
        0x50 | 0x51 => axis([0, -1, 1]),
        _ => Vec::new(),
    }
}

fn bits(set: &[usize]) -> Vec<u8> {
    let mut bytes = vec![0; 96];
    set.iter().for_each(|bit| bytes[bit / 8] |= 1 << (bit % 8));
    bytes
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ioctl(file: c_int, request: c_ulong, argument: *mut u8) -> c_int {
    if (request >> 8) as u8 != b'E' {
        // SAFETY: this is all that the C library's function does.
        return unsafe { libc::syscall(libc::SYS_ioctl, file, request, argument) as c_int };
    }
    let mut answer = answer(request as u8);
    answer.resize((request >> 16 & 0x3fff) as usize, 0);
    // SAFETY: the request holds the size of its argument.
    unsafe { argument.copy_from(answer.as_ptr(), answer.len()) };
    0
}
