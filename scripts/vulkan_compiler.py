"""Has a Vulkan driver compile a compute shader. Run as a program: SPIRV_FILE DESCRIPTOR_TYPE...

The shader's bindings are numbered from 0, and have the given VkDescriptorType values.
"""

import ctypes
import struct
import sys
from pathlib import Path

COMPUTE_STAGE = 0x20
# The driver is given the addresses of these, so they must live to the end.
kept: list[ctypes.Array[ctypes.c_char]] = []


def address_of(data: bytes) -> int:
    kept.append(ctypes.create_string_buffer(data))
    return ctypes.addressof(kept[-1])


def record(structure_type: int, layout: str, *fields: int) -> int:
    """The address of a Vulkan structure. `layout` describes what follows sType and pNext."""
    return address_of(struct.pack(f"@IP{layout}0P", structure_type, 0, *fields))


def call(function: str, *arguments: int) -> int:
    """Gives the handle that the function writes through one more argument."""
    handle = ctypes.c_uint64()
    status = getattr(ctypes.CDLL("libvulkan.so.1"), function)(*map(ctypes.c_uint64, arguments),
                                                              ctypes.byref(handle))
    if status < 0:
        sys.exit(f"{function} failed with {status}")
    return handle.value


def compile_shader(code: bytes, types: list[int]) -> None:
    one = address_of(struct.pack("I", 1))
    application = record(0, "PIPII", 0, 0, 0, 0, 1 << 22 | 1 << 12)
    instance = call("vkCreateInstance", record(1, "IPIPIP", 0, application, 0, 0, 0, 0), 0)
    gpu = call("vkEnumeratePhysicalDevices", instance, one)
    queue = record(2, "IIIP", 0, 0, 1, address_of(struct.pack("f", 1)))
    device = call("vkCreateDevice", gpu, record(3, "IIPIPIPP", 0, 1, queue, 0, 0, 0, 0, 0), 0)
    module = call("vkCreateShaderModule", device,
                  record(16, "INP", 0, len(code), address_of(code)), 0)
    bindings = b"".join(struct.pack("@IIIIP", binding, kind, 1, COMPUTE_STAGE, 0)
                        for binding, kind in enumerate(types))
    descriptors = call("vkCreateDescriptorSetLayout", device,
                       record(32, "IIP", 0, len(types), address_of(bindings)), 0)
    layout = call("vkCreatePipelineLayout", device,
                  record(30, "IIPIP", 0, 1, address_of(struct.pack("Q", descriptors)), 0, 0), 0)
    stage = [18, 0, 0, COMPUTE_STAGE, module, address_of(b"main"), 0]
    call("vkCreateComputePipelines", device, 0, 1,
         record(29, "I0PIPIIQPPQQi", 0, *stage, layout, 0, 0), 0)


if __name__ == "__main__":
    compile_shader(Path(sys.argv[1]).read_bytes(), list(map(int, sys.argv[2:])))
